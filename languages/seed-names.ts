// A few model-labelled names of each kind. The lexicon labels all other words by how their
// vectors resemble these.

type Kind = 'masculine' | 'feminine' | 'surname' | 'place' | 'organisation';
export type SeedNames = Record<Kind, string[]>;

const INTERNATIONAL: Record<Kind, string> = {
  masculine: 'John Peter Paul David Michael Robert Daniel George Richard Mohamed Ali Ivan Carlos',
  feminine: 'Maria Anna Laura Sarah Julia Elena Sandra Mary Barbara Eva Lisa Diana Claudia',
  surname: 'Smith Johnson Obama Clinton Merkel Hitler Einstein Mozart Kennedy Miller Freud Blair',
  place: 'Madrid Chicago Amsterdam Texas California Portugal Israel Iran Asia Boston Chile Oslo',
  organisation:
    'Microsoft Google IBM Sony Siemens Toyota BBC CNN FIFA UNESCO NASA FBI Nokia Reuters',
};

const LOCAL: Record<string, Record<Kind, string> | undefined> = {
  ca: {
    masculine:
      'Joan Josep Jordi Pere Francesc Antoni Miquel Xavier Jaume Albert Ramon Lluís Enric Oriol Sergi Manuel José Ferran',
    feminine:
      'Montserrat Núria Marta Carme Teresa Mercè Cristina Mireia Isabel Sílvia Laia Dolors Gemma Judit Irene Margarida Carmen',
    surname:
      'Garcia Martínez López Pujol Ferrer Soler Vidal Maragall Rovira Casals Fernández Zapatero Rajoy Sánchez Bosch Carbonell',
    place:
      'Barcelona Girona Lleida Catalunya Espanya França Europa Mallorca València Sabadell Londres Itàlia Alemanya Empordà Manresa Pirineu Andorra',
    organisation:
      'Generalitat PSC ERC CiU PP PSOE UGT CCOO Renfe Endesa Telefónica ONU UAB TV3 Barça Ajuntament Parlament Seat',
  },
  de: {
    masculine:
      'Hans Klaus Wolfgang Jürgen Stefan Andreas Thomas Karl Heinrich Friedrich Uwe Markus Helmut Lukas Florian Dieter Johann Tobias',
    feminine:
      'Ursula Monika Petra Sabine Susanne Katharina Elisabeth Angela Birgit Claudia Hannah Lena Renate Stefanie Heike Sophie Ingrid',
    surname:
      'Müller Schmidt Schneider Fischer Weber Meyer Wagner Becker Schulz Hoffmann Schröder Goethe Krüger Lehmann Seehofer Adenauer',
    place:
      'Berlin Hamburg München Köln Deutschland Frankreich Österreich Schweiz Bayern Sachsen Europa Russland Wien Rhein Leipzig Italien Paris Alpen',
    organisation:
      'SPD CDU FDP BMW Volkswagen Telekom Lufthansa ARD ZDF NATO DFB Daimler Bundeswehr Commerzbank BASF ADAC Bundestag GmbH',
  },
  en: {
    masculine:
      'James William Thomas Charles Joseph Steven Andrew Kevin Brian Edward Henry Tom Jim Mike Eric Jason Matthew Harry',
    feminine:
      'Jennifer Elizabeth Susan Jessica Karen Nancy Margaret Emily Michelle Amy Helen Rachel Jane Emma Alice Catherine Lucy',
    surname:
      'Williams Jones Davis Wilson Anderson Thompson Robinson Harris Reagan Nixon Roberts Murphy Campbell Rodriguez Cohen Churchill',
    place:
      'London England France Germany America Canada Europe Africa Ohio Seattle Scotland Tokyo India Paris Florida Australia Moscow',
    organisation:
      'NATO Congress Boeing Intel Walmart Pentagon NBC NFL CIA Samsung Honda Verizon EPA Senate Inc Corp Nike MIT',
  },
  es: {
    masculine:
      'José Juan Antonio Manuel Francisco Luis Javier Miguel Pedro Jorge Alberto Fernando Pablo Sergio Rafael Enrique Diego Andrés',
    feminine:
      'María Carmen Ana Isabel Marta Cristina Lucía Teresa Patricia Raquel Beatriz Silvia Sofía Susana Alicia Mónica Gabriela',
    surname:
      'García Rodríguez González Fernández López Martínez Sánchez Pérez Gómez Ruiz Aznar Rajoy Chávez Díaz Romero Vargas',
    place:
      'España Barcelona Sevilla México Francia Europa Colombia Cataluña Andalucía Londres París Alemania Bogotá Valencia Caracas Italia Bilbao',
    organisation:
      'PSOE PP ONU OTAN UGT Telefónica Repsol Iberia BBVA Renfe FMI TVE Congreso Senado Ayuntamiento Endesa Barça PRI',
  },
  it: {
    masculine:
      'Giuseppe Giovanni Antonio Mario Luigi Francesco Marco Paolo Roberto Alessandro Stefano Carlo Luca Giorgio Matteo Pietro Andrea Enrico',
    feminine:
      'Giulia Francesca Paola Giovanna Lucia Chiara Sara Silvia Valentina Daniela Caterina Elisabetta Teresa Federica Alessandra Cristina Roberta',
    surname:
      'Rossi Russo Esposito Bianchi Ricci Berlusconi Renzi Mussolini Prodi Moretti Mancini Rizzo Lombardi Manzoni Pasolini Salvini',
    place:
      'Roma Milano Napoli Torino Italia Francia Germania Europa Sicilia Toscana Lombardia Londra Parigi Firenze Spagna Bologna Cina Alpi',
    organisation:
      'Fiat Rai Eni Enel ONU NATO Mediaset Juventus Inter Telecom PD CGIL INPS Senato Alitalia Confindustria Parlamento Unicredit',
  },
  nl: {
    masculine:
      'Jan Piet Kees Willem Henk Pieter Johan Hans Bart Jeroen Dirk Gerrit Hendrik Joost Thomas Wim Maarten Karel',
    feminine:
      'Marie Anneke Els Ingrid Marieke Saskia Johanna Femke Sanne Emma Linda Monique Esther Elisabeth Anouk Sophie Marijke',
    surname:
      'Jansen Janssen Vries Bakker Visser Smit Meijer Mulder Peeters Dijkstra Rutte Wilders Vermeulen Hendriks Jacobs Verhoeven',
    place:
      'Nederland België Rotterdam Utrecht Antwerpen Brussel Duitsland Frankrijk Europa Friesland Groningen Parijs Londen Limburg Haarlem Engeland Gent',
    organisation:
      'Philips Shell KLM ING Rabobank PvdA VVD CDA NAVO NOS KPN Ajax PSV FNV Unilever VRT KNVB ANWB',
  },
};

/** A language without a list of its own gets the international names alone. */
export function seedNames(code: string): SeedNames {
  const names = (kind: Kind) =>
    `${INTERNATIONAL[kind]} ${LOCAL[code]?.[kind] ?? ''}`.trim().split(' ');
  return {
    masculine: names('masculine'),
    feminine: names('feminine'),
    surname: names('surname'),
    place: names('place'),
    organisation: names('organisation'),
  };
}
