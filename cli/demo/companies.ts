/** What goes wrong for a company's lead. The pipeline never reads this: it only meets the consequences. */
export type Quirk =
  | "throttled"
  | "no industry"
  | "old record"
  | "bad address"
  | "in the CRM"
  | "chat outage"
  | "unlisted phone"
  | "renamed key";

export interface Company {
  name: string;
  domain: string;
  industry: string;
  employees: number;
  country: string;
  /** How many seats it asks for. */
  seats: number;
  quirk?: Quirk;
}

const ROWS: [name: string, industry: string, employees: number, country: string, seats: number, quirk?: Quirk][] = [
  ["Brindlewood Freight", "Logistics", 420, "US", 35],
  ["Quillon Analytics", "Software", 85, "GB", 20],
  ["Marrowgate Foods", "Food and drink", 1300, "IE", 60, "throttled"],
  ["Tessaly Robotics", "Manufacturing", 240, "DE", 45],
  ["Ombrel Insurance", "Insurance", 2900, "FR", 120, "no industry"],
  ["Larkfen Dental", "Healthcare", 38, "US", 8],
  ["Corvane Energy", "Energy", 5200, "NO", 150, "old record"],
  ["Pellucid Tide Labs", "Biotech", 64, "CH", 12],
  ["Hathersby Legal", "Legal", 150, "GB", 25, "bad address"],
  ["Nimbrook Hotels", "Hospitality", 870, "ES", 40, "throttled"],
  ["Vantrell Payments", "Finance", 310, "SG", 70],
  ["Oxbarrow Outfitters", "Retail", 95, "CA", 10, "in the CRM"],
  ["Solvenne Water", "Utilities", 1750, "FR", 90],
  ["Kestrane Air Cargo", "Logistics", 640, "NL", 55, "chat outage"],
  ["Fernhollow Schools", "Education", 480, "AU", 30, "no industry"],
  ["Drummel Tooling", "Manufacturing", 130, "DE", 15],
  ["Ashquill Media", "Media", 72, "US", 18, "throttled"],
  ["Belmarrow Clinics", "Healthcare", 2100, "CA", 110],
  ["Ironvale Transit", "Transport", 9400, "US", 800],
  ["Wrenlow Mutual", "Finance", 560, "NZ", 48, "old record"],
  ["Calderay Seeds", "Agriculture", 205, "BR", 14],
  ["Yarrowmere Studios", "Media", 27, "SE", 6, "bad address"],
  ["Thornquist Marine", "Shipping", 1120, "DK", 65],
  ["Glenmarsh Pharmacy", "Healthcare", 340, "GB", 28, "throttled"],
  ["Ulverne Textiles", "Manufacturing", 780, "PT", 32, "no industry"],
  ["Sablecroft Security", "Software", 190, "US", 42],
  ["Merrowby Telecom", "Telecoms", 3600, "ZA", 140, "chat outage"],
  ["Halcyard Builders", "Construction", 455, "AU", 22],
  ["Estrelle Ceramics", "Retail", 58, "IT", 9, "old record"],
  ["Norrowick Couriers", "Logistics", 265, "FI", 26, "in the CRM"],
  ["Cindervane Games", "Software", 110, "PL", 38],
  ["Dovetrail Travel", "Travel", 325, "JP", 24, "throttled"],
  ["Rushlight Orchards", "Agriculture", 140, "CL", 11, "bad address"],
  ["Tolliven Audit", "Accounting", 690, "BE", 75, "no industry"],
  ["Windlecombe Solar", "Energy", 175, "MX", 19],
  ["Aldermoor Bakeries", "Food and drink", 210, "GB", 16, "unlisted phone"],
  ["Brackwater Ferries", "Transport", 530, "IE", 34, "unlisted phone"],
  ["Cobaltine Optics", "Manufacturing", 145, "JP", 21, "unlisted phone"],
  ["Dunmarrow Estates", "Property", 88, "GB", 12, "unlisted phone"],
  ["Elderquay Books", "Retail", 46, "US", 7, "unlisted phone"],
  ["Fallowmere Dairy", "Agriculture", 390, "NZ", 23, "unlisted phone"],
  ["Gantrel Cranes", "Construction", 720, "DE", 44, "unlisted phone"],
  ["Hollowpine Camps", "Travel", 64, "CA", 9, "unlisted phone"],
  ["Inkwhistle Press", "Media", 33, "US", 5, "unlisted phone"],
  ["Juniper Vale Vets", "Healthcare", 120, "AU", 17, "unlisted phone"],
  ["Kilnsworth Glass", "Manufacturing", 410, "CZ", 27, "unlisted phone"],
  ["Lumenholt Lighting", "Retail", 260, "SE", 31, "unlisted phone"],
  ["Mossgrave Surveys", "Engineering", 75, "NO", 13, "unlisted phone"],
  ["Nettlecombe Tea", "Food and drink", 180, "IN", 19, "unlisted phone"],
  ["Orrery Lane Capital", "Finance", 95, "SG", 36, "unlisted phone"],
  ["Pennywhin Credit", "Finance", 830, "US", 85, "unlisted phone"],
  ["Quarrendale Stone", "Construction", 300, "IT", 20, "unlisted phone"],
  ["Rookhaven Storage", "Logistics", 570, "NL", 39, "unlisted phone"],
  ["Saltmarrow Fisheries", "Food and drink", 440, "IS", 25, "unlisted phone"],
  ["Tarnwick Cycles", "Retail", 105, "DK", 14, "unlisted phone"],
  ["Umberfold Paper", "Manufacturing", 610, "FI", 29, "renamed key"],
  ["Vellacourt Tutors", "Education", 52, "FR", 11, "renamed key"],
  ["Whinmoor Wind", "Energy", 230, "GB", 33, "renamed key"],
];

/** Made up, with domains under the reserved `.example`. */
export const COMPANIES: readonly Company[] = ROWS.map(([name, industry, employees, country, seats, quirk]) => {
  const domain = `${name.toLowerCase().replaceAll(" ", "-")}.example`;
  return { name, domain, industry, employees, country, seats, quirk };
});
